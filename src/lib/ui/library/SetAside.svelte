<!-- @component Offers the stored records that are out of use. It shows nothing when there are none. -->
<script lang="ts">
  import { exportSetAside, listSetAside, type SetAside } from '$lib/browser/storage/set-aside';
  import { download } from '$lib/ui/common/files';
  import { count } from './wording';

  const reasonFor = (records: SetAside[]) =>
    [
      records.some(({ replaced }) => !replaced) && 'could not be read by this version of Framelab',
      records.some(({ replaced }) => replaced) && 'gave way to a backup',
    ]
      .filter(Boolean)
      .join(' or ');

  const save = async (records: SetAside[]) =>
    download('framelab-set-aside.json', await exportSetAside(records));
</script>

{#await listSetAside() then records}
  {#if records.length > 0}
    {const kinds = $derived([...new Set(records.map(({ kind }) => kind))].join(', '))}
    <section class="card" aria-labelledby="set-aside">
      <div>
        <h2 id="set-aside">Set aside</h2>
        <p class="muted">
          {count(records.length, 'saved record')} ({kinds}) {reasonFor(records)}. Nothing was deleted or
          overwritten.
        </p>
      </div>
      <button class="button" onclick={() => save(records)}>Export</button>
    </section>
  {/if}
{/await}

<style>
  section {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    padding: 14px;
    box-shadow: 3px 0 var(--accent) inset;
  }
</style>
