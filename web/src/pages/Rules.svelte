<h1>Rules</h1>
