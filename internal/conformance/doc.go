// Package conformance holds Glassloop to recordings of the real cocos2d-x. It
// has only tests: table_test.go accounts for every recording in testdata.
package conformance
