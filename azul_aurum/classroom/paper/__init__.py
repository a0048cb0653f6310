"""What a teacher prints: worksheets, their answer keys and table aids."""
