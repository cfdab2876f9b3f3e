"""Work that keeps a vault true, small and healthy."""
