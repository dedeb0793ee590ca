exports_files(["course.yaml"])
