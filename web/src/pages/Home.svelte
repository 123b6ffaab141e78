<h1>Slaption</h1>
