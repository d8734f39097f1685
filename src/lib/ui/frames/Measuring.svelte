<script lang="ts">
  const { what, progress }: { what: string; progress: number } = $props();
</script>

<div class="card notice muted">
  <p role="status">Measuring {what}…</p>
  <progress aria-label="Progress" value={progress}></progress>
</div>

<style>
  progress {
    margin-top: 8px;
  }
</style>
