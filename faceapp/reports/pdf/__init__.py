"""A report as a PDF. Users' text is only ever drawn, never parsed."""
