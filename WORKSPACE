workspace(name = "parlor")

load("//tools/rules:repositories.bzl", "parlor_repositories")

parlor_repositories()
