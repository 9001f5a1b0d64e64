"""Who is who: groups, the steps that can be undone, and faces as columns to count with."""
