# For repositories that keep scenes. It runs the cub3D that is installed.
- id: cub3d-check
  name: cub3D check
  description: Report every fault in .cub scenes
  entry: cub3D check
  language: system
  files: '(?i)\.cub$'
