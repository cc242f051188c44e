// The raycaster of the tutorials, which BenchmarkInBrowser stands beside: floors by rows, then a ray for each column, with
// no shading and no mipmaps. This is the body of a function of the map's side and cells, and the frame's width and height.
const size = 64, cells = Uint8Array.from(map), frame = new Uint32Array(width * height);
const textures = Array.from({length: 8}, (_, n) => Uint32Array.from({length: size * size}, (_, i) => (i ^ i >> 6) * (n + 1) * 0x010305));

return (posX, posY, angle, fov) => {
	const dirX = Math.cos(angle), dirY = Math.sin(angle), spread = Math.tan(fov / 2);
	const planeX = -dirY * spread, planeY = dirX * spread, focal = width / 2 / spread;
	const floor = textures[6], ceiling = textures[7];

	for (let y = height / 2; y < height; y++) {
		const depth = 0.5 * focal / (y + 0.5 - height / 2);
		const stepX = size * depth * 2 * planeX / width, stepY = size * depth * 2 * planeY / width;
		const below = y * width, above = (height - 1 - y) * width;
		let u = size * (posX + depth * (dirX - planeX)), v = size * (posY + depth * (dirY - planeY));
		for (let x = 0; x < width; x++, u += stepX, v += stepY) {
			const texel = (v & size - 1) * size + (u & size - 1);
			frame[below + x] = floor[texel];
			frame[above + x] = ceiling[texel];
		}
	}

	for (let x = 0; x < width; x++) {
		const across = 2 * x / width - 1, rayX = dirX + planeX * across, rayY = dirY + planeY * across;
		const deltaX = Math.abs(1 / rayX), deltaY = Math.abs(1 / rayY), stepX = rayX < 0 ? -1 : 1, stepY = rayY < 0 ? -1 : 1;
		let cellX = posX | 0, cellY = posY | 0, depth, along;
		let nextX = (rayX < 0 ? posX - cellX : cellX + 1 - posX) * deltaX, nextY = (rayY < 0 ? posY - cellY : cellY + 1 - posY) * deltaY;
		do {
			if (nextX < nextY) {
				depth = nextX, along = posY + depth * rayY, nextX += deltaX, cellX += stepX;
			} else {
				depth = nextY, along = posX + depth * rayX, nextY += deltaY, cellY += stepY;
			}
		} while (cells[cellY * side + cellX] === 0);

		const texture = textures[cells[cellY * side + cellX]], column = (along * size & size - 1) * size;
		const tall = focal / depth, top = Math.max((height - tall) / 2, 0) | 0, step = size / tall;
		for (let y = top, v = (top - (height - tall) / 2) * step; y < height - top; y++, v += step) {
			frame[y * width + x] = texture[column + (v & size - 1)];
		}
	}
};
