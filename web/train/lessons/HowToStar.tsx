import { Link } from 'wouter';
import { useParams } from '../../shell/params.ts';

export function HowToStar() {
  const { to } = useParams();
  return (
    <>
      Press the star in the review of a <Link href={to('/games')}>game</Link> or in the{' '}
      <Link href={to('/openings')}>opening tree</Link>, or paste a FEN here.
    </>
  );
}
