module github.com/queens/queens

go 1.26.8

require (
	golang.org/x/sync v0.25.0
	golang.org/x/sys v0.50.0
)
