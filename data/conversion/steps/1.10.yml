# From 1.9 to 1.10. ../../README.md explains the keys.

renamed:
  language: |
    entity.donkey.name entity.Donkey.name
    entity.mule.name entity.Mule.name
    entity.skeletonhorse.name entity.SkeletonHorse.name
    entity.zombiehorse.name entity.ZombieHorse.name
