"""What every feature builds on: the `Club`, its errors, paging, the cache and the admins' log."""
