"""Still pictures, through Pillow."""
