package main

import (
	"errors"
	"flag"
	"fmt"
	"time"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/chapters/02_run/runloop"
)

const simulatedWork = 2 * time.Millisecond

// How long each trial lasts. They are variables so that tests can shorten them.
var (
	simulatedLength = 5 * time.Second
	realLength      = 3 * time.Second
)

// comparison is the host of -compare: it runs each loop on a test bench, not the game.
type comparison struct{}

func (comparison) Flags(*flag.FlagSet)                                  {}
func (comparison) Prepare(*glassloop.Session) ([]glassloop.Verb, error) { return nil, nil }

func (comparison) Run(s *glassloop.Session, _ glassloop.Script) (int, error) {
	err := errors.Join(simulate(s, time.Millisecond), simulate(s, 15625*time.Microsecond))
	if s.Realtime {
		err = errors.Join(err, measureForReal(s))
	}
	if err == nil && !interrupted(s) {
		s.Printf("A wake-up is a return from Sleep; a loop that calls Sleep(0) never rests.\n")
		if !s.Realtime {
			s.Printf("Add -realtime to measure this machine too.\n")
		}
	}
	return app.ExitSuccess, err
}

func simulate(s *glassloop.Session, tick time.Duration) error {
	title := fmt.Sprintf("Simulated: a timer that ticks every %.3g ms; 60 frames a second wanted, each %v of work; %v\n%s",
		ms(tick), simulatedWork, simulatedLength, heading)
	return table(s, title, func(choice runloop.Choice) (string, error) {
		timer := &runloop.SimulatedTimer{Tick: tick}
		pace, err := runloop.Measure(choice.Loop, runloop.Trial{
			System: s.System, Clock: timer, Watch: &timer.Elapsed, Length: simulatedLength, Done: s.Context.Done(),
			Work: func(int) time.Duration { return simulatedWork },
		})
		return row(choice.Name, pace, simulatedLength), err
	})
}

func measureForReal(s *glassloop.Session) error {
	title := fmt.Sprintf("Measured: this machine's clock; frames that do no work; %v\n%s %8s", realLength, heading, "CPU")
	return table(s, title, func(choice runloop.Choice) (string, error) {
		began, used := s.Clock.Now(), cpuTime()
		pace, err := runloop.Measure(choice.Loop, runloop.Trial{
			System: s.System, Clock: s.Clock, Length: realLength, Done: s.Context.Done(),
		})
		share := float64(cpuTime()-used) / float64(s.Clock.Now()-began)
		return fmt.Sprintf("%s %7.2f%%", row(choice.Name, pace, realLength), 100*share), err
	})
}

// table prints a row for each loop. A trial that Ctrl-C has cut short gets none.
func table(s *glassloop.Session, title string, measure func(runloop.Choice) (string, error)) error {
	if interrupted(s) {
		return nil
	}
	s.Printf("%s\n", title)
	for _, choice := range runloop.Choices() {
		line, err := measure(choice)
		if err != nil {
			return err
		}
		if !interrupted(s) {
			s.Printf("%s\n", line)
		}
	}
	s.Printf("\n")
	return nil
}

func interrupted(s *glassloop.Session) bool { return s.Context.Err() != nil }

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
