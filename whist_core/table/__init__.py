"""The card table: an activity's scene, its presenter, and in static/ the code that draws it."""
