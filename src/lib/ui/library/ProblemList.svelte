<!-- @component Problems by file and line. A long list can be searched, and grows on request. -->
<script lang="ts">
  import { isError, type Problem } from '$lib/game/problem';
  import { byTopic } from '$lib/library/tally';
  import { byFile, matching } from './problems';
  import { count } from './wording';

  const { problems }: { problems: readonly Problem[] } = $props();

  const FILES_AT_FIRST = 12;
  const MORE_FILES = 200;

  let search = $state('');
  let shown = $state(FILES_AT_FIRST);
  /** Its place among the topics; -1 for all. */
  let chosen = $state(-1);
  const topics = $derived(byTopic(problems));
  const files = $derived(byFile(matching(topics[chosen]?.problems ?? problems, search)));
</script>

<div class="problems">
  {#if problems.length > FILES_AT_FIRST}
    <div class="filters">
      <input
        type="search"
        aria-label="Search the problems"
        placeholder="Search by file or text"
        bind:value={search}
      />
      {#if topics.length > 1}
        <select aria-label="Kind of problem" bind:value={chosen}>
          <option value={-1}>All kinds ({problems.length})</option>
          {#each topics as { name = 'Others', problems: { length } }, index (index)}
            <option value={index}>{name} ({length})</option>
          {/each}
        </select>
      {/if}
    </div>
  {/if}
  {#each files.slice(0, shown) as { file, problems } (file)}
    <div>
      {#if file !== '.'}<p class="mono file">{file}</p>{/if}
      <ul>
        {#each problems as problem (problem)}
          <li>
            <span class={isError(problem) ? 'bad' : 'warning'}>{problem.severity}</span>
            {#if problem.line !== undefined}<span class="muted">line {problem.line}</span>{/if}
            {problem.message}
          </li>
        {/each}
      </ul>
    </div>
  {:else}
    <p class="muted">No problem matches.</p>
  {/each}
  {#if files.length > shown}
    <button class="button" onclick={() => (shown += MORE_FILES)}>
      Show {count(Math.min(MORE_FILES, files.length - shown), 'more file')}
    </button>
  {/if}
</div>

<style>
  .problems {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: start;
    gap: 10px;
    overflow-wrap: anywhere;
  }

  .filters {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    width: 100%;
  }

  input,
  select {
    width: min(280px, 100%);
  }

  .file {
    font-size: 12px;
  }

  ul {
    margin: 2px 0 0;
    padding: 0 0 0 10px;
    border-left: 2px solid var(--line-strong);
    color: var(--soft);
    list-style: none;
  }

  span {
    margin-right: 4px;
  }

  .warning {
    color: var(--accent);
  }
</style>
