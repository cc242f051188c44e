// Inchromium runs a WebAssembly program in headless Chromium, and passes on its output and its exit status. The program has
// no files. scripts/test-in-chromium.sh gives it to "go test -exec".
//
//	inchromium WASM_EXEC.JS PROGRAM.WASM [ARGUMENT...]
package main

import (
	"context"
	"errors"
	"fmt"
	"html/template"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"time"

	"github.com/gridcast/gridcast/tools/windowtest"
)

var page = template.Must(template.New("").Parse(`<!DOCTYPE html><script src="/script"></script><script type="module">
let output = "", status = 1;
console.log = line => output += line + "\n";
try {
	const go = Object.assign(new Go(), {argv: {{.}}, exit: code => status = code});
	await go.run((await WebAssembly.instantiateStreaming(fetch("/program"), go.importObject)).instance);
} catch (error) {
	console.log(error);
}
fetch("/exit/" + status, {method: "POST", body: output});
</script>`))

func main() {
	status, err := run(os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, "inchromium:", err)
	}
	os.Exit(status)
}

func run(args []string) (status int, err error) {
	if len(args) < 2 {
		return 2, errors.New("name wasm_exec.js and a program")
	}
	exited := make(chan int, 1)
	mux := http.NewServeMux()
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Cross-Origin-Opener-Policy", "same-origin") // An isolated page has a finer clock.
		w.Header().Set("Cross-Origin-Embedder-Policy", "require-corp")
		_ = page.Execute(w, append([]string{"program"}, args[2:]...))
	})
	mux.HandleFunc("/script", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, args[0]) })
	mux.HandleFunc("/program", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/wasm")
		http.ServeFile(w, r, args[1])
	})
	mux.HandleFunc("POST /exit/{status}", func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(os.Stdout, r.Body)
		status, _ := strconv.Atoi(r.PathValue("status"))
		exited <- status
	})
	server := httptest.NewServer(mux)
	defer server.Close()

	profile, err := os.MkdirTemp("", "chromium")
	if err != nil {
		return 1, err
	}
	defer os.RemoveAll(profile)
	ctx, stop := context.WithTimeout(context.Background(), 10*time.Minute)
	defer stop()
	flags := append(windowtest.ChromiumFlags(), "--headless", "--remote-debugging-port=0", "--user-data-dir="+profile, server.URL)
	browser := exec.CommandContext(ctx, "chromium", flags...)
	browser.Cancel, browser.WaitDelay = func() error { return browser.Process.Signal(syscall.SIGTERM) }, 5*time.Second
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		err = browser.Run()
	}()
	select {
	case status = <-exited:
		stop()
		<-ended
		return status, nil
	case <-ended:
		return 1, errors.Join(errors.New("the browser ended before the program did"), err)
	}
}
