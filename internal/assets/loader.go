package assets

import (
	"context"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

// Options tune a [Loader]. The zero value suits the game.
type Options struct {
	// Wake is called, on another goroutine, when there is a new update, thumbnail or progress. A program that sleeps
	// between events wakes itself there.
	Wake func()
	// Editing takes levels that have errors, and reports a change to the level's file without reading it.
	Editing bool
}

// A Change is the reason for an [Update].
type Change int

// The changes.
const (
	// NewTextures is the same level with other textures: the pack was swapped, a picture changed or Show has finished.
	NewTextures Change = iota + 1
	// Reloaded is a new version of the same level, from its file.
	Reloaded
	// Opened is another level, whose file was dropped.
	Opened
	// FileChanged says, when Editing, that another program has changed or removed the level's file. It has no scene.
	FileChanged
	// Failed has no scene, and the last one stays.
	Failed
)

// An Update is what a [Loader] has to tell its program.
type Update struct {
	Change Change
	Scene  *Scene
	// Message is a line to show, or empty. Problems are the errors or the new warnings that it sums up.
	Message  string
	Problems file.Problems
}

// Progress describes work that is taking long enough to be shown.
type Progress struct {
	// Label is a line such as "Matching crawl".
	Label       string
	Done, Total int
}

// A Loader keeps one scene up to date, in the background. It follows the level's file and the packs on disk, and keeps the
// last good version of each. Apart from Open, Start and Close, its methods return at once; results come from Poll.
type Loader struct {
	options Options
	shelf   shelf
	watcher *watcher
	thumbs  thumbnails
	nudge   chan struct{} // Says that there is a job.
	stop    context.CancelFunc
	workers sync.WaitGroup

	mu       sync.Mutex
	scene    *Scene
	file     string // The level file that is followed, and its state when the program last read, wrote or heard of it.
	stamp    stamp
	cycle    packCycle
	job      job                // What is yet to be done.
	cancel   context.CancelFunc // Ends the work on the job.
	updates  []Update
	progress Progress
}

// NewLoader starts a loader, which has no scene until Open or Start is called.
func NewLoader(options Options) *Loader {
	if options.Wake == nil {
		options.Wake = func() {}
	}
	ctx, stop := context.WithCancel(context.Background())
	l := &Loader{options: options, nudge: make(chan struct{}, 1), stop: stop, cancel: func() {}}
	l.thumbs.nudge = make(chan struct{}, 1)
	l.watcher = newWatcher(func() { l.ask(func(j *job) { j.recheck = true }) })
	l.workers.Go(func() { l.work(ctx) })
	l.workers.Go(func() { l.thumbs.work(ctx, options.Wake) })
	l.workers.Go(func() { l.watcher.work(ctx) })
	return l
}

// Close stops the loader and waits for it. Wake is not called after that.
func (l *Loader) Close() {
	l.stop()
	l.workers.Wait()
}

// Open is the package's [Open], and makes the scene the loader's own unless it returns none or, outside Editing, an error.
// Updates about the scene before it are dropped.
//
// If the textures take more than a moment, the scene has those of the default pack and an update brings the rest.
func (l *Loader) Open(name, pack string) (*Scene, error) {
	return l.OpenSource(Locate(name), pack)
}

// OpenSource is Open for a level that has been located.
func (l *Loader) OpenSource(source Source, pack string) (*Scene, error) {
	return l.begin(source.read(), pack)
}

// Start is Open for a level that was made in memory. The level must not change afterwards.
func (l *Loader) Start(made *level.Level, pack string) (*Scene, error) {
	return l.begin(reading{level: made}, pack)
}

func (l *Loader) begin(r reading, pack string) (*Scene, error) {
	if r.level == nil {
		return nil, r.problems.Err()
	}
	s := plan(r, locatePack(pack), l.shelf.open)
	ctx := context.Background()
	if slices.ContainsFunc(s.links, filepath.IsAbs) { // The built-in packs are never worth coming back for.
		const patience = 250 * time.Millisecond
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, patience)
		defer cancel()
	}
	late := s.load(ctx, texture.Options{}) != nil
	if late {
		s.loadStandIns()
	}
	err := s.Problems.Err()
	if err != nil && !l.options.Editing {
		return s, err
	}

	l.mu.Lock()
	defer l.mu.Unlock()
	l.cancel()
	l.job, l.updates, l.progress = job{recheck: true, reload: late}, nil, Progress{}
	l.file, l.stamp = r.source.File, r.stamp
	l.adopt(s)
	signal(l.nudge)
	return s, err
}

// SetPack swaps the pack that is looked in before the level's own. The name is as for [Open].
func (l *Loader) SetPack(name string) {
	l.ask(func(j *job) { j.pack, j.steps = &name, 0 })
}

// NextPack swaps to the next of the [Packs] and of those that have been set, and after the last to the level's own look.
func (l *Loader) NextPack() {
	l.ask(func(j *job) { j.steps++ })
}

// Drop takes a path that was dropped on the window: a folder or a zip is a pack, and anything else a level to open.
func (l *Loader) Drop(name string) {
	if IsPack(name) {
		l.SetPack(name)
		return
	}
	l.ask(func(j *job) { j.open, j.show = name, nil })
}

// Show replaces the scene's level with an edited version, which must not change afterwards, and loads what textures and
// pack it now needs. Those in hand are loaded too, so that they are ready when they are first painted.
func (l *Loader) Show(edited *level.Level, inHand ...texture.Use) {
	l.ask(func(j *job) { j.show, j.inHand = edited, inHand })
}

// Saved says that the program itself has just written the level to a file. The loader follows that file from now on, and
// does not report this writing as a change.
func (l *Loader) Saved(file string) {
	now := stampOf(file)
	l.ask(func(j *job) {
		l.file, l.stamp, j.recheck = file, now, true
	})
}

// Poll returns the oldest update that has not been taken. It neither waits nor allocates.
func (l *Loader) Poll() (Update, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.updates) == 0 {
		return Update{}, false
	}
	update := l.updates[0]
	l.updates[0] = Update{}
	l.updates = l.updates[1:]
	return update, true
}

// Progress reports whether there is slow work under way, and how far it has come. It neither waits nor allocates.
func (l *Loader) Progress() (Progress, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.progress, l.progress.Total > 0
}

// Thumbnail returns a small version of what a name would look like in the scene; [texture.Chain.Names] lists the names.
// It returns nil, or the version from before a change of packs, until it has made one in the background.
func (l *Loader) Thumbnail(use texture.Use) *texture.Texture { return l.thumbs.get(use) }

// ask adds to the job. Work that is under way starts again, which costs little, since packs keep what they have decoded.
func (l *Loader) ask(add func(*job)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	add(&l.job)
	l.cancel()
	signal(l.nudge)
}

// adopt makes a scene the loader's own. The caller holds the lock.
func (l *Loader) adopt(s *Scene) {
	l.scene = s
	l.cycle.visit(s.Pack)
	l.thumbs.show(s)
}

// signal leaves a token in a channel that holds one, unless one is there already.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
