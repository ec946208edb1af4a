"""One score a file. Each file here is a piece that make_music.py records.

All quote the Dial motif: degrees 5, 1, 2, a leap up to 6, and back to 5.
"""
