//go:build !linux

package platform

import "time"

func sleep(d time.Duration) { time.Sleep(d) }
