// The page holds the program and then the game, in parts, as the text that asText in page.go makes.
const parts = [];

function take() {
	const part = document.currentScript.previousElementSibling;
	parts.push(part.textContent);
	part.remove();
	document.querySelector("progress").value = parts.length;
}

function unpack(size) {
	const bytes = new Uint8Array(size);
	let bits = 0, count = 0, at = 0;
	for (const text of parts.splice(0)) {
		for (let i = 0; i < text.length; i++) {
			const code = text.charCodeAt(i);
			if (code > 127) bits = bits << 7 | "\0\r<".charCodeAt((code >> 7) - 1), count += 7;
			bits = bits << 7 | code & 127;
			for (count += 7; count >= 8;) bytes[at++] = bits >> (count -= 8);
		}
	}
	return bytes;
}

async function start(programSize, size) {
	const say = text => document.body.textContent = text;
	if (!window.WebAssembly || !window.DecompressionStream) {
		return say("This game needs a newer browser, with WebAssembly: Chrome, Edge, Firefox or Safari from 2023 or later.");
	}
	try {
		const bytes = unpack(size), go = new Go();
		const program = new Response(bytes.subarray(0, programSize)).body.pipeThrough(new DecompressionStream("gzip"));
		const response = new Response(program, {headers: {"Content-Type": "application/wasm"}});
		window.bundle = bytes.subarray(programSize);
		await go.run((await WebAssembly.instantiateStreaming(response, go.importObject)).instance);
		if (document.querySelector("canvas")) say("The game has stopped. Reload the page to go on.");
	} catch (error) {
		say("This browser could not run the game.\n" + error);
	}
}
