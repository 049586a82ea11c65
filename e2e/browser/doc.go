// Package browser tests the web page in headless Chromium, and the manual's notebook recipe in Python.
// Its tests have the build tag browser: make browser-test installs what they need.
package browser
