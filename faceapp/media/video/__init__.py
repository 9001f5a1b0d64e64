"""Videos, through FFmpeg."""
