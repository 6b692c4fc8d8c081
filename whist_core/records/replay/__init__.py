"""A recorded deal told in words, or cut into frames to step through."""
