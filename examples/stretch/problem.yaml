problem_format_version: 2025-09
type: scoring
name: The richest stretch
uuid: 5d1f4b7e-3c0a-4e57-9a52-0b6f1c8d2e41
limits:
  time_limit: 2
  memory: 512
