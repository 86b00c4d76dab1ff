"""What `make bench-api` measures: each public call and command, beside its floor or a peer."""
