//go:build !js

package platform

import "github.com/gridcast/gridcast/internal/storage"

// Storage returns where the user's settings and saves go, and their screenshots. Both are nil if there is an error.
func Storage() (files, screenshots storage.Store, err error) {
	config, err := storage.Config()
	if err != nil {
		return nil, nil, err
	}
	return config, storage.Screenshots(config), nil
}
