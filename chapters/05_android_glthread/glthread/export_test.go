package glthread

// IsAwaited reports whether the UI thread is blocked in a handshake.
func IsAwaited(v *View) bool {
	v.mail.mu.Lock()
	defer v.mail.mu.Unlock()
	return v.mail.last.ticket < v.mail.orders.ticket
}
