package files

import "syscall"

// A SmallReader reads the files of a search with half the system calls of Read,
// which is most of the time that a catalog of thousands takes. It serves one caller at a time.
type SmallReader struct{ buffer [32 << 10]byte }

// Read leaves to the package's Read any file that is large or named, and any error.
func (r *SmallReader) Read(entry Entry) (string, error) {
	// Only a search has shown that the file is a regular one.
	if entry.Named {
		return Read(entry.Path)
	}
	file, err := syscall.Open(entry.Path, syscall.O_RDONLY|syscall.O_NONBLOCK|syscall.O_CLOEXEC, 0)
	if err != nil {
		return Read(entry.Path)
	}
	defer syscall.Close(file) //nolint:errcheck // only read
	for size := 0; size < len(r.buffer); {
		n, err := syscall.Read(file, r.buffer[size:])
		if err != nil {
			break
		}
		if n == 0 {
			return string(r.buffer[:size]), nil
		}
		size += n
	}
	return Read(entry.Path)
}
