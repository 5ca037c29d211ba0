//go:build unix

package glassloop

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"golang.org/x/sys/unix"
)

// whenReaderLeaves calls stop once w is a pipe that nobody reads. The next write
// would tell too, but a run whose frames all fold may not write again for hours.
func whenReaderLeaves(w io.Writer, stop func()) {
	file, ok := w.(*os.File)
	if !ok {
		return
	}
	if info, err := file.Stat(); err != nil || info.Mode()&fs.ModeNamedPipe == 0 {
		return
	}
	// Asked for no event, poll returns only for a broken pipe.
	watched := []unix.PollFd{{Fd: int32(file.Fd())}}
	go func() {
		_, err := unix.Poll(watched, -1)
		for errors.Is(err, unix.EINTR) {
			_, err = unix.Poll(watched, -1)
		}
		if watched[0].Revents&(unix.POLLERR|unix.POLLHUP) != 0 {
			stop()
		}
	}()
}
