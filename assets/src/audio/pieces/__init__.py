"""One score a file. All quote the Dial motif: degrees 5, 1, 2, a leap up to 6, and back to 5."""
