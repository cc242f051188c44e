module github.com/gridcast/gridcast/tools/shiptest

go 1.26.0

require (
	github.com/chromedp/chromedp v0.25.0
	github.com/gridcast/gridcast v0.0.0
)

replace github.com/gridcast/gridcast => ../..
