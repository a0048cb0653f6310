"""What has moved between two pictures. It is read from their pieces alone, so it cannot tell a secret."""
