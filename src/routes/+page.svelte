<svelte:head><title>Framelab</title></svelte:head>
