// Package e2e tests and measures the built queens command, as real processes on real servers.
package e2e
