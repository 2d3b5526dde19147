# Both hooks always run: an icon also breaks when a file is deleted, which pre-commit passes to no hook.
- id: icon-gallery-check
  name: Check app icons
  description: Finds icons that would fail on a device or in App Store Connect.
  entry: icon-gallery check
  language: swift
  pass_filenames: false
  always_run: true

- id: icon-gallery-embed
  name: Refresh app icons in docs
  description: Refreshes the snippets and pictures between icon-gallery markers. Name the docs in args.
  entry: icon-gallery embed
  args: [README.md]
  language: swift
  pass_filenames: false
  always_run: true
