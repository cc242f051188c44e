package platform

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>
#include <stddef.h>

typedef void handler(const char *file, int line, const char *function, int code, const char *format, ...);

static void ignore(const char *file, int line, const char *function, int code, const char *format, ...) {}

static void hush_alsa(void) {
	void *alsa = dlopen("libasound.so.2", RTLD_NOW);
	int (*set_handler)(handler *) = alsa ? dlsym(alsa, "snd_lib_error_set_handler") : NULL;
	if (set_handler) set_handler(ignore);
}
*/
import "C"

// hushAudioDriver keeps ALSA from printing a page of errors on a machine without a sound card. SDL has no hint for it.
func hushAudioDriver() { C.hush_alsa() }
