"""What makes the daily puzzle a habit: its tables, the morning post and reminders."""
