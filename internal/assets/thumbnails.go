package assets

import (
	"context"
	"slices"
	"sync"

	"github.com/gridcast/gridcast/engine/texture"
)

// thumbnails makes the pictures of a palette as they are asked for.
type thumbnails struct {
	pending chan struct{} // Says that the queue is not empty.

	mu    sync.Mutex
	chain texture.Chain
	uses  []texture.Use
	made  map[texture.Use]*texture.Texture
	asked map[texture.Use]bool // Since the scene last changed.
	queue []texture.Use
}

// show makes thumbnails be made again if they may look different in a new scene.
func (t *thumbnails) show(s *Scene) {
	uses := s.wanted()
	t.mu.Lock()
	defer t.mu.Unlock()
	if !slices.Equal(t.chain, s.Chain) || !slices.Equal(t.uses, uses) {
		t.chain = s.Chain
		t.uses = uses
		t.asked = map[texture.Use]bool{}
		t.queue = nil
	}
	if t.made == nil {
		t.made = map[texture.Use]*texture.Texture{}
	}
}

func (t *thumbnails) get(use texture.Use) *texture.Texture {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.chain != nil && !t.asked[use] {
		t.asked[use] = true
		t.queue = append(t.queue, use)
		signal(t.pending)
	}
	return t.made[use]
}

func (t *thumbnails) work(ctx context.Context, wake func()) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-t.pending:
			for ctx.Err() == nil && t.makeOne(ctx) {
				wake()
			}
		}
	}
}

// makeOne takes the newest request, which is the likeliest to be still in view, and reports whether there was one.
func (t *thumbnails) makeOne(ctx context.Context) bool {
	t.mu.Lock()
	if len(t.queue) == 0 {
		t.mu.Unlock()
		return false
	}
	use, chain, uses := t.queue[len(t.queue)-1], t.chain, t.uses
	t.queue = t.queue[:len(t.queue)-1]
	t.mu.Unlock()

	thumbnail, err := chain.Thumbnail(ctx, use, uses)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.made[use] = thumbnail
	return err == nil
}
