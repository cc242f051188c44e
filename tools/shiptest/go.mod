module github.com/gridcast/gridcast/tools/shiptest

go 1.26.0

require github.com/gridcast/gridcast v0.0.0

replace github.com/gridcast/gridcast => ../..
