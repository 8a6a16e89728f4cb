"""How players reach a campaign, and it them: invitations, limits and webhooks."""
