// Package dist tests what make dist has written, and go install. Its tests have the build tag dist.
package dist
