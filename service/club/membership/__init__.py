"""Who may enter a members-only club: `admission`, `invitations` and groups' `approvals`."""
