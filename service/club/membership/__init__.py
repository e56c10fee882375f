"""Who may enter a members-only club.

`admission` is the gate, and `statuses` says where a player stands. The ways in are `invitations`,
which may lead to `join_requests`, and groups' `approvals`. Admins' `decisions` and `removals` are
about one person.
"""
