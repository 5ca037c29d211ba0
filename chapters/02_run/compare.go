package main

import (
	"flag"
	"fmt"
	"time"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/chapters/02_run/runloop"
)

const (
	simulatedLength = 5 * time.Second
	simulatedWork   = 2 * time.Millisecond
	realLength      = 3 * time.Second
)

// comparison is the host of -compare: it runs each loop on a test bench, not the game.
type comparison struct{}

func (comparison) Flags(*flag.FlagSet)                                  {}
func (comparison) Prepare(*glassloop.Session) ([]glassloop.Verb, error) { return nil, nil }

func (comparison) Run(s *glassloop.Session, _ glassloop.Script) (int, error) {
	for _, tick := range []time.Duration{time.Millisecond, 15625 * time.Microsecond} {
		s.Printf("Simulated: a timer that ticks every %.3g ms; 60 frames a second wanted, each %v of work; %v\n%s\n",
			ms(tick), simulatedWork, simulatedLength, heading)
		for _, choice := range runloop.Choices() {
			timer := &runloop.SimulatedTimer{Tick: tick}
			pace, err := runloop.Measure(choice.Loop, runloop.Trial{
				System: s.System, Clock: timer, Watch: &timer.Elapsed, Interval: app.DefaultInterval,
				Length: simulatedLength, Work: func(int) time.Duration { return simulatedWork },
			})
			if err != nil {
				return app.ExitFailure, err
			}
			s.Printf("%s\n", row(choice.Name, pace, simulatedLength))
		}
		s.Printf("\n")
	}
	if s.Realtime {
		return app.ExitSuccess, measureForReal(s)
	}
	s.Printf("A wake-up is a return from Sleep; a loop that calls Sleep(0) never rests.\nAdd -realtime to measure this machine too.\n")
	return app.ExitSuccess, nil
}

func measureForReal(s *glassloop.Session) error {
	s.Printf("Measured: this machine's clock; frames that do no work; %v\n%s %8s\n", realLength, heading, "CPU")
	for _, choice := range runloop.Choices() {
		if s.Context.Err() != nil {
			break
		}
		began, used := s.Clock.Now(), cpuTime()
		pace, err := runloop.Measure(choice.Loop, runloop.Trial{
			System: s.System, Clock: s.Clock, Interval: app.DefaultInterval, Length: realLength,
		})
		if err != nil {
			return err
		}
		s.Printf("%s %7.2f%%\n", row(choice.Name, pace, realLength), 100*float64(cpuTime()-used)/float64(s.Clock.Now()-began))
	}
	return nil
}

const heading = "loop          fps  wake-ups/s  min gap ms  max gap ms  p99 error ms"

func row(name string, pace runloop.Pace, length time.Duration) string {
	gaps := pace.Gaps()
	if len(gaps) == 0 {
		return name + " drew no two frames: the machine is too busy to measure"
	}
	return fmt.Sprintf("%-9s %7.2f %11.0f %11.2f %11.2f %13.2f", name, pace.Rate(), float64(pace.Sleeps+pace.Spins)/length.Seconds(),
		ms(gaps[0]), ms(gaps[len(gaps)-1]), ms(pace.Error99(app.DefaultInterval)))
}

func ms(d time.Duration) float64 { return d.Seconds() * 1000 }
