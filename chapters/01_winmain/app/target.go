package app

import (
	"cmp"
	"runtime"
	"strings"

	"github.com/glassloop/glassloop/trace"
)

// A Platform is an operating system, named as Go names it.
type Platform string

// The platforms that Glassloop builds for.
const (
	Windows Platform = "windows"
	Linux   Platform = "linux"
	MacOS   Platform = "darwin"
	Android Platform = "android"
)

var getTargetPlatform = trace.NewCall("Application.getTargetPlatform",
	"The game asks where it runs, since the same code is started by very different hosts.")

// Platform returns the operating system that the game runs on.
func (a *Application) Platform() Platform {
	target := cmp.Or(a.Target, Platform(runtime.GOOS))
	a.Trace.Enter(getTargetPlatform).Exit(trace.String("platform", string(target)))
	return target
}

var getCurrentLanguage = trace.NewCall("Application.getCurrentLanguage",
	"The game asks for the user's language, so that it can choose its texts.")

// Language returns the ISO 639 code of the user's language, such as "en" or
// "zh". It is "en" where the system names none.
func (a *Application) Language() string {
	language := strings.ToLower(userLocale()) // such as zh_CN.UTF-8 or zh-CN
	if end := strings.IndexAny(language, "_-.@"); end >= 0 {
		language = language[:end]
	}
	if len(language) < 2 || language == "posix" {
		language = "en"
	}
	a.Trace.Enter(getCurrentLanguage).Exit(trace.String("language", language))
	return language
}
