package assets

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

// Options tune a [Loader]. The zero value suits a game that is handed to players: it neither imports nor reloads.
type Options struct {
	// Wake is called, on another goroutine, when there is a new update, thumbnail or progress. A program that sleeps
	// between events wakes itself there.
	Wake func()
	// Editing takes levels that have errors, and reports a change to the level's file without reading it.
	Editing bool
	// QuickStart opens the first scene without unused sprites or the poses of built-in ones. Those come after
	// [Loader.FrameShown].
	QuickStart bool
	// Import and Watcher may be nil. Package desktop has them. A watcher serves one loader.
	Import  Importer
	Watcher Watcher
	// PackCache, unless it is nil, is shared with other loaders, so that they decode each picture once between them.
	PackCache *PackCache
}

// A Loader keeps one scene up to date, in the background. It follows the level's files and the packs on disk, and keeps the
// last good version of each. Apart from Open, Start and Close, its methods return at once; results come from Poll.
type Loader struct {
	options Options
	packs   *PackCache
	thumbs  thumbnails
	pending chan struct{} // Says that there is a job.
	stop    context.CancelFunc
	workers sync.WaitGroup

	mu    sync.Mutex
	scene *Scene
	// hurried is whether the scene waits for FrameShown.
	hurried bool
	followed
	cycle packCycle
	// job is what is yet to be done, and since the part of it that was asked for after the work began.
	job, since job
	// cancel ends the work on the job, and cancelPreload what is done while there is none.
	cancel, cancelPreload context.CancelFunc
	updates               []Update
	progress              Progress
}

// NewLoader starts a loader, which has no scene until Open or Start is called.
func NewLoader(options Options) *Loader {
	if options.Wake == nil {
		options.Wake = func() {}
	}
	ctx, stop := context.WithCancel(context.Background())
	l := &Loader{
		options:       options,
		packs:         cmp.Or(options.PackCache, &PackCache{}),
		thumbs:        thumbnails{pending: make(chan struct{}, 1)},
		pending:       make(chan struct{}, 1),
		stop:          stop,
		cancel:        func() {},
		cancelPreload: func() {},
	}
	l.workers.Go(func() { l.work(ctx) })
	l.workers.Go(func() { l.thumbs.work(ctx, options.Wake) })
	if options.Watcher != nil {
		recheck := func() { l.askLater(func(j *job) { j.recheck = true }) }
		l.workers.Go(func() { options.Watcher.Run(ctx, recheck) })
	}
	return l
}

// Close stops the loader and waits for it. Wake is not called after that.
func (l *Loader) Close() {
	l.stop()
	l.workers.Wait()
}

// Open is [Opener.Open], and makes the scene the loader's own unless it returns none or, outside Editing, an error.
// Updates about the scene before it are dropped.
//
// If the textures take more than a moment, the scene has those of the default pack and an update brings the rest.
func (l *Loader) Open(source Source, pack string) (*Scene, error) {
	return l.Begin(l.Read(source), pack)
}

// Read reads a level without its textures, and leaves the loader as it is. Any goroutine may call it.
func (l *Loader) Read(source Source) Reading { return source.read(l.options.Import) }

// Start is Open for a level that was made in memory. The level must not change afterwards.
func (l *Loader) Start(made *level.Level, pack string) (*Scene, error) {
	return l.Begin(Reading{Level: made, stamps: stamps{game: stampOf(gameFile(made.Game))}}, pack)
}

// Begin is Open for a level that has been read.
func (l *Loader) Begin(r Reading, pack string) (*Scene, error) {
	if r.Level == nil {
		return nil, r.Problems.Err()
	}
	s := newScene(r, locatePack(r.Level.Library(), pack), l.packs.open)
	ctx := context.Background()
	if slices.ContainsFunc(s.places, func(p level.PackPlace) bool { return !isBuiltIn(p) }) { // Those are never worth coming back for.
		const patience = 250 * time.Millisecond
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, patience)
		defer cancel()
	}
	options := l.openingOptions()
	late := s.load(ctx, options) != nil
	if late {
		s.loadStandIns()
	}
	err := s.Problems.Err()
	if err != nil && !l.options.Editing {
		return s, err
	}
	files := l.startFollowing(s)

	l.mu.Lock()
	defer l.mu.Unlock()
	l.cancel()
	l.cancelPreload()
	l.job = job{recheck: true, reload: late}
	l.hurried = options.WithoutPoses
	l.updates = nil
	l.progress = Progress{}
	l.followed = files
	l.adopt(s)
	signal(l.pending)
	return s, err
}

// openingOptions returns those for a scene that the program waits for.
func (l *Loader) openingOptions() texture.Options {
	l.mu.Lock()
	defer l.mu.Unlock()
	isQuick := l.options.QuickStart && l.scene == nil
	return texture.Options{OnlyUsed: isQuick || !l.options.Editing, WithoutPoses: isQuick}
}

// FrameShown says that the program has drawn the scene. What a quick start has left out then comes as an update.
func (l *Loader) FrameShown() {
	l.mu.Lock()
	hurried := l.hurried
	l.hurried = false
	l.mu.Unlock()
	if hurried {
		l.askLater(func(j *job) { j.reload = true })
	}
}

// SetPack swaps the pack that is looked in before the level's own. The name is as for [Opener.Open].
func (l *Loader) SetPack(name string) {
	l.ask(func(j *job) { j.pack, j.steps = &name, 0 })
}

// NextPack swaps to the next of the [Packs] and of those that have been set, and after the last to the level's own look.
func (l *Loader) NextPack() {
	l.ask(func(j *job) { j.steps++ })
}

// Drop takes a path that was dropped on the window: a pack to swap to, or a level or a game to open; see [IsPack].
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
	l.askLater(func(j *job) {
		if j.show != nil && j.show.Pack != edited.Pack {
			l.cancel() // The pack that it is loading is no longer wanted.
		}
		j.show, j.inHand = edited, inHand
	})
}

// Saved says that the program itself has just written the level to a file. The loader follows that file from now on, and
// does not report this writing as a change.
func (l *Loader) Saved(file string) {
	now := stampOf(file)
	l.ask(func(j *job) { l.file, l.stamps.level, j.recheck = file, now, true })
}

// SavedGame is Saved for the file of the level's game.
func (l *Loader) SavedGame(g *level.Game) {
	now := stampOf(gameFile(g))
	l.ask(func(j *job) { l.stamps.game, j.recheck = now, true })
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

// ask adds to the job what the user is waiting for. Work that is under way starts again, which costs little, since packs
// keep what they have decoded.
func (l *Loader) ask(add func(*job)) {
	l.askLater(func(j *job) {
		add(j)
		l.cancel()
	})
}

// askLater adds to the job, and lets work that is under way finish first. Edits and changes on disk can come without
// end, and it would never finish if each of them made it start again.
func (l *Loader) askLater(add func(*job)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	add(&l.job)
	add(&l.since)
	l.cancelPreload()
	signal(l.pending)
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
