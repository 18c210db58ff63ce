"""The parts of the callback plugin. src/record/events.ts describes what they send."""
