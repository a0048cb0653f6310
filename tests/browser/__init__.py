"""Tests in a real browser. Being a package lets its fixtures end when its tests do."""
