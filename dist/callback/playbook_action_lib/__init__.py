"""The parts of the callback plugin. src/events/events.ts describes what they send."""
